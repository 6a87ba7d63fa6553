// Generated from spec/tools/94-public-interface.nw; edit that file, not this one.
// Prints the C# binding's structs, constants and functions as tests/fixtures/api.txt has them.
using System;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Acphys;

static class Layouts
{
    static string InC(string name) => Regex.Replace(name, "(?<=.)[A-Z]", "_$0").ToLowerInvariant().TrimEnd('_');

    static void Print(Type type)
    {
        string name = "acp_" + InC(type.Name);
        Console.WriteLine($"struct {name} size {Marshal.SizeOf(type)}");
        foreach (FieldInfo field in type.GetFields()) {
            var buffer = field.GetCustomAttribute<FixedBufferAttribute>();
            int size = buffer != null ? buffer.Length * Marshal.SizeOf(buffer.ElementType)
                : field.FieldType.IsPointer ? IntPtr.Size : Marshal.SizeOf(field.FieldType);
            Console.WriteLine($"field {name}.{InC(field.Name)} at {Marshal.OffsetOf(type, field.Name)} size {size}");
        }
    }

    static void Main()
    {
        foreach (Type type in typeof(Acp).Assembly.GetExportedTypes()) {
            if (type.IsValueType && !type.IsNested && type.GetProperty("Item") == null)
                Print(type);
        }
        foreach (FieldInfo constant in typeof(Acp).GetFields())
            Console.WriteLine($"constant ACP_{constant.Name} {constant.GetValue(null)}");
        foreach (MethodInfo function in typeof(Acp).GetMethods(BindingFlags.Public | BindingFlags.Static))
            Console.WriteLine($"function {function.Name}({function.GetParameters().Length})");
    }
}
