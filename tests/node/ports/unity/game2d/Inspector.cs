// Finds the tunings' constants by reflection, as Unity's inspector does.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Leeway;
using UnityEngine;

static class Inspector
{
    public static IEnumerable<(string path, object owner, FieldInfo field)> Numbers(object owner,
                                                                                    string prefix)
    {
        if (owner is Array list)
            return list.Cast<object>().SelectMany((item, i) => Numbers(item, $"{prefix}{i}."));
        if (!owner.GetType().IsSerializable) throw new Exception($"Unity would not show {prefix}");
        return owner.GetType().GetFields().SelectMany(
            field =>
                field.FieldType == typeof(double) ? new[] { (prefix + field.Name, owner, field) }
                : field.FieldType.IsClass ? Numbers(field.GetValue(owner), $"{prefix}{field.Name}.")
                                          : Array.Empty<(string, object, FieldInfo)>());
    }

    /// <summary>Each constant's path, default, least, most and tooltip, as JSON.</summary>
    public static IEnumerable<string> Rows()
    {
        var all =
            Numbers(new BoatTuning(), "boat.").Concat(Numbers(new FloaterTuning(), "floater."));
        foreach (var (path, owner, field) in all)
        {
            var range = field.GetCustomAttribute<RangeAttribute>();
            float? least = range?.min ?? field.GetCustomAttribute<MinAttribute>()?.min;
            string tip = field.GetCustomAttribute<TooltipAttribute>()?.tooltip;
            yield return $"[\"{path}\",\"{field.GetValue(owner)}\",\"{least}\",\"{range?.max}\",\"{tip}\"]";
        }
    }
}
