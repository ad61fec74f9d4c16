using UnityEngine;
#if !ENABLE_LEGACY_INPUT_MANAGER
using UnityEngine.InputSystem;
#endif

namespace Leeway.Samples
{
    /// <summary>The whole game: a launch, some buoys and a camera. Put it on an empty
    /// object.</summary>
    public class Harbour : MonoBehaviour
    {
        static readonly Vector2[] Buoys = { new Vector2(14, 4), new Vector2(0, 10),
                                            new Vector2(-14, 2), new Vector2(2, -9) };

        Boat2D boat;
        Rigidbody2D body;
        Camera view;
        int nextBuoy;

        // Unity has two ways to read keys, and a project may have either.
        // clang-format off
#if ENABLE_LEGACY_INPUT_MANAGER
        static float Throttle => Input.GetAxisRaw("Vertical");
        static float Helm => Input.GetAxisRaw("Horizontal");
        static bool Patrols => Input.GetKey(KeyCode.Space);
        static bool Restarts => Input.GetKey(KeyCode.R);
#else
        static float Held(Key key) => Keyboard.current != null && Keyboard.current[key].isPressed ? 1 : 0;
        static float Throttle => Held(Key.UpArrow) - Held(Key.DownArrow);
        static float Helm => Held(Key.RightArrow) - Held(Key.LeftArrow);
        static bool Patrols => Held(Key.Space) > 0;
        static bool Restarts => Held(Key.R) > 0;
#endif
        // clang-format on

        void Start()
        {
            view = new GameObject("Camera").AddComponent<Camera>();
            view.orthographic = true;
            view.orthographicSize = 13;
            view.clearFlags = CameraClearFlags.SolidColor;
            view.backgroundColor = new Color(0.16f, 0.45f, 0.6f);

            GameObject launch = Art.Make("Launch", Art.Hull, Vector2.zero);
            launch.AddComponent<BoxCollider2D>().size = new Vector2(4, 1.4f);
            boat = launch.AddComponent<Launch>(); // a tuning from the page goes here
            boat.topSpeed = 7;
            body = launch.GetComponent<Rigidbody2D>();
            body.interpolation = RigidbodyInterpolation2D.Interpolate;

            foreach (Vector2 place in Buoys) Art.Make("Buoy", Art.Buoy, place);
        }

        void Update()
        {
            if (Restarts)
            {
                (body.position, body.rotation) = (Vector2.zero, 0);
                boat.ResetMotion();
            }
            else if (Patrols)
            {
                if (boat.Arrived) nextBuoy = (nextBuoy + 1) % Buoys.Length;
                boat.GoTo(Buoys[nextBuoy]);
            }
            else
            {
                boat.GoTo(null);
                (boat.throttle, boat.helm) = (Throttle, Helm);
            }
        }

        void LateUpdate()
        {
            view.transform.position = boat.transform.position - new Vector3(0, 0, 10);
        }

        void OnGUI()
        {
            GUI.Label(new Rect(16, 12, 600, 30),
                      "The arrow keys steer. Hold Space to patrol the buoys. R starts again.");
        }
    }
}
