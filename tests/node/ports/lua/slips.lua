-- Calls LÖVE's parts with the wrong one of a dot and a colon, and prints what each says.
function love.run()
  local world = love.physics.newWorld(0, 300)
  local body = love.physics.newBody(world, 0, 0, "dynamic")
  love.physics.newFixture(body, love.physics.newRectangleShape(120, 30))
  local keel, boat = require("keel")(body), require("boat").new(body)
  local pool = require("pool").new(world, { level = 0 })
  local said = {}
  for i, slip in ipairs({
    function() boat.update(0.01) end,
    function() boat.goTo({ x = 1, y = 2 }) end,
    function() boat.reset() end,
    function() pool.update(0.01) end,
    function() pool.add(body) end,
    function() pool:add(body).reset() end,
    function() keel:update(0.01) end,
  }) do
    said[i] = select(2, pcall(slip)) or "nothing"
  end
  print(require("json")(said))
  return function() return 0 end
end
