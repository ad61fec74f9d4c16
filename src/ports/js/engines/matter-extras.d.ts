// What Matter's own types leave out, and what the ports keep on its bodies and engines.

import "matter-js";

declare module "matter-js" {
  interface Body {
    ignoreGravity?: boolean;
    leeway?: {
      remove(): void;
      halfStep?(isBefore?: boolean): void;
      step?(engine: Engine): boolean;
    };
  }
  interface Engine {
    leewayKeels?: unknown;
  }
  namespace Events {
    function on(
      engine: Engine,
      names: "beforeUpdate afterUpdate",
      listener: (event: { name: string }) => void,
    ): unknown;
  }
}
