-- LÖVE starts here.
local function main()
  package.path = love.filesystem.getSource() .. "/?.lua;" .. package.path
  require("runs")(require("love_rig"), dofile(os.getenv("LEEWAY_JOB")))
end
local ok, problem = xpcall(main, debug.traceback)
if not ok then io.stderr:write(problem, "\n") end
os.exit(ok and 0 or 1)
