// A reporter for Node's test runner, which gives scripts/test a row to count for each test.

export default async function* tally(events) {
  for await (const { type, data } of events) {
    if (type !== "test:pass") continue;
    const why = typeof data.skip === "string" ? data.skip : data.name;
    yield data.skip ? `skipped\t${why.replace(/:? ?SKIPPED:? ?/, "")}\n` : "passed\n";
  }
}
