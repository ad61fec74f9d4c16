// Downloads that can fail, come in part or stall, and that can always be asked for again.

/** How long a download may take before the reader is offered another try. */
const PATIENCE_MS = 8000;

/** Calls `onOverdue` if the work takes too long. The work goes on, since the line may just be slow. */
export function patiently<T>(work: Promise<T>, onOverdue: () => void): Promise<T> {
  const timer = setTimeout(onOverdue, PATIENCE_MS);
  return work.finally(() => clearTimeout(timer));
}

/**
 * Shares one download among all who ask for it. One that has failed or is overdue is not handed out
 * again: the next to ask starts another, which is told to pass by the cache, as that may hold half
 * a file. Whichever arrives first serves all who still wait.
 */
export function shared<T>(download: (afresh: boolean) => Promise<T>): () => Promise<T> {
  let current: Promise<T> | undefined;
  let tries = 0;
  let arrive = (_: T): void => {};
  const arrived = new Promise<T>((resolve) => {
    arrive = resolve;
  });
  void arrived.then(() => {
    current = arrived;
  });
  return () => {
    if (current) return current;
    const forget = (): void => {
      if (current === attempt) current = undefined;
    };
    const attempt = patiently(Promise.race([download(tries++ > 0), arrived]), forget);
    attempt.then(arrive, forget);
    current = attempt;
    return attempt;
  };
}
