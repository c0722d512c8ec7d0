import java.io.*;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.util.Properties;

/**
 * Runs a submission on many inputs, each time with its classes loaded anew.
 *
 * <p>The inputs come on stdin. Each output that ends well is followed by END. Anything else ends
 * this process, and the harness then runs that input as the judge would.
 */
class Main {
    static final String END = "\0end of the run\0";

    public static void main(String[] arguments) throws Exception {
        URL[] folder = {new File(arguments[0]).toURI().toURL()};
        long wait = Long.parseLong(arguments[1]);
        String inputs = new String(System.in.readAllBytes(), StandardCharsets.UTF_8);
        Properties properties = System.getProperties();
        OutputStream stdout = new FileOutputStream(FileDescriptor.out) {
            @Override
            public void close() {}
        };
        for (String input : inputs.split(END, -1)) {
            System.setProperties((Properties) properties.clone());
            System.setIn(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)));
            // What the program leaves unflushed is lost, as it is when Java exits.
            System.setOut(new PrintStream(new BufferedOutputStream(stdout), true, "UTF-8"));
            run(new URLClassLoader(folder, ClassLoader.getPlatformClassLoader()), wait);
            stdout.write(END.getBytes(StandardCharsets.UTF_8));
        }
    }

    /** Returns when all of the program's threads have ended. */
    static void run(ClassLoader classes, long wait) throws InterruptedException {
        long deadline = System.currentTimeMillis() + wait;
        ThreadGroup group = new ThreadGroup("submission");
        new Thread(group, new Runnable() {
            public void run() {
                try {
                    Method main = classes.loadClass("Main").getMethod("main", String[].class);
                    main.setAccessible(true);
                    main.invoke(null, (Object) new String[0]);
                } catch (Throwable crash) {
                    Runtime.getRuntime().halt(1);
                }
            }
        }).start();
        for (Thread[] running = new Thread[1]; group.enumerate(running) > 0; ) {
            long left = deadline - System.currentTimeMillis();
            if (left <= 0) {
                Runtime.getRuntime().halt(1);
            }
            running[0].join(left);
        }
    }
}
