import Box2D from "box2d3-wasm";
import { FRICTION, HULL, MASS, MOMENT, meanSpeed, STEP, Water } from "../workload.mjs";

const b2 = await Box2D({ pthreadCount: 0 });
const SUBSTEPS = 2; // its manual advises 4 at 60 Hz

export function box2d({ boats, bounds }) {
  const vector = new b2.b2Vec2(0, 0);
  const worldDef = b2.b2DefaultWorldDef();
  Object.assign(worldDef, { gravity: vector, enableSleep: false, enableContinuous: false });
  const world = b2.b2CreateWorld(worldDef);
  const water = new Water(bounds);
  const polygon = b2.b2MakePolygon(
    b2.b2ComputeHull(HULL.map(({ x, y }) => new b2.b2Vec2(x, y))),
    0,
  );
  const shapeDef = b2.b2DefaultShapeDef();
  shapeDef.material.friction = FRICTION;
  const mass = new b2.b2MassData();
  Object.assign(mass, { mass: MASS, rotationalInertia: MOMENT, center: vector });
  const bodyDef = b2.b2DefaultBodyDef();
  bodyDef.type = b2.b2BodyType.b2_dynamicBody;
  const bodies = boats.map(({ x, y, angle }) => {
    bodyDef.position.Set(x, y);
    bodyDef.rotation.SetAngle(angle);
    const body = b2.b2CreateBody(world, bodyDef);
    b2.b2CreatePolygonShape(body, shapeDef, polygon);
    b2.b2Body_SetMassData(body, mass);
    return body;
  });

  // Each struct that the bindings return is a handle, which must be deleted.
  function dragBody(body) {
    const position = b2.b2Body_GetPosition(body);
    const rotation = b2.b2Body_GetRotation(body);
    const velocity = b2.b2Body_GetLinearVelocity(body);
    water.x = position.x;
    water.y = position.y;
    water.vx = velocity.x;
    water.vy = velocity.y;
    water.spin = b2.b2Body_GetAngularVelocity(body);
    if (water.drag(rotation.c, rotation.s)) {
      position.Set(water.x, water.y);
      b2.b2Body_SetTransform(body, position, rotation);
    }
    velocity.Set(water.vx, water.vy);
    b2.b2Body_SetLinearVelocity(body, velocity);
    b2.b2Body_SetAngularVelocity(body, water.spin);
    position.delete();
    rotation.delete();
    velocity.delete();
  }

  // It also keeps contacts that it only expects.
  const touches = ({ manifold }) =>
    [0, 1].some((i) => i < manifold.pointCount && manifold.GetPoint(i).separation < 0.002);

  return {
    run(steps) {
      let inEngine = 0;
      for (let i = 0; i < steps; i++) {
        water.beginStep();
        for (const body of bodies) dragBody(body);
        const started = performance.now();
        b2.b2World_Step(world, STEP, SUBSTEPS);
        inEngine += performance.now() - started;
      }
      return { inEngine };
    },
    work: () => ({
      speed: meanSpeed(bodies.map((body) => b2.b2Body_GetLinearVelocity(body))),
      contacts:
        bodies.flatMap((body) => b2.b2Body_GetContactData(body, 8)).filter(touches).length / 2,
    }),
  };
}
