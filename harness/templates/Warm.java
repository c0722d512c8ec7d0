import java.io.*;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.util.Properties;
import java.util.regex.Pattern;

/**
 * Runs a submission on many inputs, each time with its classes loaded anew.
 *
 * <p>The inputs come on stdin. Each output that ends well is followed by END. Anything else ends
 * this process, and the harness then runs that input as the judge would.
 */
class Main {
    static final String END = "\0end of the run\0";
    /** The classes of the library that keep no state from run to run, but what is reset below. */
    static final Pattern SAFE = Pattern.compile(String.join("|",
            "java\\.(math|util\\.function|util\\.stream|lang\\.invoke)\\..*",
            "java\\.(lang|io|util)\\.\\w*(Exception|Error)",
            "java\\.lang\\.(AutoCloseable|Boolean|Byte|Character|CharSequence|Class|Cloneable|Comparable|Double"
                    + "|Enum|Float|Integer|Iterable|Long|Math|Number|Object|Short|String|StringBuffer"
                    + "|StringBuilder|System|Throwable)",
            "java\\.io\\.((Buffered)?(InputStream|OutputStream|Reader|Writer)|InputStreamReader"
                    + "|OutputStreamWriter|PrintStream|PrintWriter|StreamTokenizer)",
            "java\\.util\\.(\\w*(Deque|Iterator|List|Map|Queue|Set)|Arrays|Collections?|Comparator|Map\\$Entry"
                    + "|Objects|Optional\\w*|Scanner|Stack|StringJoiner|StringTokenizer|Vector)",
            "java\\.awt\\.Point"));

    public static void main(String[] arguments) throws Exception {
        URL[] folder = {new File(arguments[0]).toURI().toURL()};
        long wait = Long.parseLong(arguments[1]);
        String inputs = new String(System.in.readAllBytes(), StandardCharsets.UTF_8);
        PrintStream stderr = System.err;
        Properties properties = System.getProperties();
        OutputStream stdout = new FileOutputStream(FileDescriptor.out) {
            @Override
            public void close() {}
        };
        for (String input : inputs.split(END, -1)) {
            System.setProperties((Properties) properties.clone());
            // Like the real one, it cannot be read once it is closed.
            System.setIn(new BufferedInputStream(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8))));
            // What the program leaves unflushed is lost, as it is when Java exits.
            System.setOut(new PrintStream(new BufferedOutputStream(stdout), true, "UTF-8"));
            run(new SafeClasses(folder), wait);
            if (System.err != stderr || stderr.checkError()) {
                return;
            }
            stdout.write(END.getBytes(StandardCharsets.UTF_8));
        }
    }

    static class SafeClasses extends URLClassLoader {
        SafeClasses(URL[] folder) {
            super(folder, ClassLoader.getPlatformClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            // A submission's own classes have no package.
            if (name.contains(".") && !SAFE.matcher(name).matches()) {
                Runtime.getRuntime().halt(1);
            }
            return super.loadClass(name, resolve);
        }
    }

    static void run(ClassLoader classes, long wait) throws InterruptedException {
        Thread program = new Thread() {
            public void run() {
                try {
                    Method main = classes.loadClass("Main").getMethod("main", String[].class);
                    main.setAccessible(true);
                    main.invoke(null, (Object) new String[0]);
                } catch (Throwable crash) {
                    Runtime.getRuntime().halt(1);
                }
            }
        };
        program.start();
        program.join(wait);
        if (program.isAlive()) {
            Runtime.getRuntime().halt(1);
        }
    }
}
