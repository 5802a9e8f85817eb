import java.io.File;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Stack;
import java.util.TreeSet;

/**
 * usage: java JudgeHarness CLASS_FOLDER METHOD LIKELIEST_CLASS, with one case on standard input. It reports as
 * harness_report.hpp says. With an empty METHOD it runs main.
 */
public class JudgeHarness {
  /** From every class, since it may have any name and package. */
  static void gather(File folder, String prefix, String name, List<Method> found) throws Exception {
    File[] files = folder.listFiles();
    Arrays.sort(files);
    for (File file : files) {
      String inner = prefix.concat(file.getName());
      if (file.isDirectory()) {
        gather(file, inner.concat("."), name, found);
        continue;
      }
      Class<?> type = Class.forName(inner.replace(".class", ""), false, JudgeHarness.class.getClassLoader());
      for (Method method : type == JudgeHarness.class ? new Method[0] : type.getDeclaredMethods()) {
        if (method.getName().equals(name) && !Modifier.isAbstract(method.getModifiers())) found.add(method);
      }
    }
  }

  /** The words as the type asked for, or null if it can hold no words. */
  static Object wordsAs(Class<?> type, List<String> words) {
    if (type == String[].class) return words.toArray(new String[0]);
    for (Collection<String> kind : List.<Collection<String>>of(
        new ArrayList<>(), new LinkedHashSet<>(), new LinkedList<>(), new TreeSet<>(), new Stack<>())) {
      if (!type.isInstance(kind)) continue;
      kind.addAll(words);
      return kind;
    }
    return null;
  }

  static boolean fits(Method method) {
    Class<?>[] takes = method.getParameterTypes();
    if (method.getName().equals("main")) return takes.length == 0 || takes[0] == String[].class;
    return takes.length == 3 && takes[0] == String.class && takes[1] == String.class && wordsAs(takes[2], List.of()) != null;
  }

  /** By its simplest constructor. That of an inner class takes the outer one; any other argument is null or 0. */
  static Object construct(Class<?> type) throws Exception {
    if (type.isEnum()) return type.getEnumConstants()[0];
    Constructor<?> simplest = type.getDeclaredConstructors()[0];
    for (Constructor<?> other : type.getDeclaredConstructors()) {
      if (other.getParameterCount() < simplest.getParameterCount()) simplest = other;
    }
    Class<?>[] takes = simplest.getParameterTypes();
    Object[] arguments = new Object[takes.length];
    for (int at = 0; at < takes.length; at++) {
      arguments[at] = takes[at] == type.getEnclosingClass() ? construct(takes[at]) : Array.get(Array.newInstance(takes[at], 1), 0);
    }
    simplest.setAccessible(true);
    return simplest.newInstance(arguments);
  }

  /** Runs the class's initialisers, and gives the object to call the method on. */
  static Object ownerOf(Method method) throws Exception {
    Class.forName(method.getDeclaringClass().getName());
    return Modifier.isStatic(method.getModifiers()) ? null : construct(method.getDeclaringClass());
  }

  static Object call(Method method, Object owner, Object... arguments) throws Exception {
    method.setAccessible(true);
    return method.invoke(owner, Arrays.copyOf(arguments, method.getParameterCount()));
  }

  /** Any array or collection as a list, and so with those inside it. */
  static Object asLists(Object answer) {
    Object[] items = answer instanceof Collection ? ((Collection<?>) answer).toArray() : answer instanceof Object[] ? (Object[]) answer : null;
    if (items == null) return answer;
    List<Object> list = new ArrayList<>();
    for (Object item : items) list.add(asLists(item));
    return list;
  }

  static String kindOf(Object answer) {
    if (!(answer instanceof List)) return answer instanceof Number ? "number" : "other";
    for (Object item : (List<?>) answer) {
      if (!(item instanceof List) || ((List<?>) item).isEmpty()) return "ladder";
    }
    return ((List<?>) answer).isEmpty() ? "empty" : "ladders";
  }

  static void judge(Method method) throws Exception {
    List<String> input = Arrays.asList(new String(System.in.readAllBytes(), StandardCharsets.UTF_8).trim().split("\\s+"));
    PrintStream report = new PrintStream(new FileOutputStream("/proc/self/fd/3"), true, "UTF-8");
    Object owner = method == null ? null : ownerOf(method);
    report.println(method == null ? "missing" : "called");
    if (method == null) return;
    Object words = wordsAs(method.getParameterTypes()[2], input.subList(3, input.size()));
    Object answer = asLists(call(method, owner, input.get(0), input.get(1), words));
    report.println(kindOf(answer));
    report.println(answer);
    System.exit(0);
  }

  public static void main(String[] arguments) throws Exception {
    boolean isProgram = arguments[1].isEmpty();
    List<Method> named = new ArrayList<>();
    gather(new File(arguments[0]), "", isProgram ? "main" : arguments[1], named);
    Method chosen = null;
    for (Method method : named) {
      if (fits(method) && (chosen == null || method.getDeclaringClass().getSimpleName().equals(arguments[2]))) chosen = method;
    }
    try {
      if (!isProgram) judge(chosen);
      else if (chosen != null) call(chosen, ownerOf(chosen), (Object) new String[0]);
      else fail(new NoSuchMethodError("there is no main method"));
    } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
      fail(thrown.getCause());
    }
  }

  static void fail(Throwable cause) {
    System.err.println(cause);
    Arrays.stream(cause.getStackTrace())
        .filter(frame -> frame.getModuleName() == null && !frame.getClassName().equals("JudgeHarness"))
        .limit(5)
        .forEach(frame -> System.err.println("  at " + frame));
    System.exit(1);
  }
}
