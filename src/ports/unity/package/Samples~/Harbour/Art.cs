using System;
using UnityEngine;

namespace Leeway.Samples
{
    /// <summary>Paints the sample's sprites, so that it needs no image files.</summary>
    static class Art
    {
        const int Pixels = 256, PerUnit = 64;

        public static Color Hull(float x, float y)
        {
            float taper = Math.Max(x, 0) / 2, inside = 0.7f * (1 - taper * taper) - Math.Abs(y);
            if (inside < 0) return Color.clear;
            if (inside < 0.12f || x < -1.88f) return new Color(0.96f, 0.95f, 0.9f);
            bool cabin = Math.Abs(x + 0.3f) < 0.55f && Math.Abs(y) < 0.4f;
            return cabin ? new Color(0.75f, 0.22f, 0.18f) : new Color(0.8f, 0.62f, 0.4f);
        }

        public static Color Buoy(float x, float y)
        {
            float r = new Vector2(x, y).magnitude;
            if (r < 0.4f) return new Color(1, 0.6f, 0.1f);
            return new Color(1, 1, 1, Math.Abs(r - 0.7f) < 0.06f ? 0.3f : 0);
        }

        /// <summary>An object whose sprite has this colour at each point from its centre.</summary>
        public static GameObject Make(string name, Func<float, float, Color> paint, Vector2 place)
        {
            var texture = new Texture2D(Pixels, Pixels) { wrapMode = TextureWrapMode.Clamp };
            float At(int pixel) => (pixel + 0.5f - Pixels / 2) / PerUnit;
            for (int x = 0; x < Pixels; x++)
                for (int y = 0; y < Pixels; y++) texture.SetPixel(x, y, paint(At(x), At(y)));
            texture.Apply();

            var made = new GameObject(name);
            made.transform.position = place;
            made.AddComponent<SpriteRenderer>().sprite = Sprite.Create(
                texture, new Rect(0, 0, Pixels, Pixels), new Vector2(0.5f, 0.5f), PerUnit);
            return made;
        }
    }
}
