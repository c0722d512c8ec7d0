import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** Java 25 also starts a main that is not public, not static or has no arguments. The judge does not. */
class StartAsJava11 {
    public static void main(String[] arguments) throws Throwable {
        Method main = mainMethod();
        if (main == null) {
            System.err.println("Error: Java 11 needs `public static void main(String[] args)` in Main");
            System.exit(1);
        }
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) arguments);
        } catch (InvocationTargetException wrapped) {
            throw withoutOurFrames(wrapped.getCause());
        }
    }

    static Method mainMethod() throws ClassNotFoundException {
        try {
            Class<?> program = Class.forName("Main", false, StartAsJava11.class.getClassLoader());
            Method main = program.getMethod("main", String[].class);
            return Modifier.isStatic(main.getModifiers()) && main.getReturnType() == void.class ? main : null;
        } catch (NoSuchMethodException missing) {
            return null;
        }
    }

    static Throwable withoutOurFrames(Throwable crash) {
        StackTraceElement[] frames = crash.getStackTrace();
        int end = frames.length;
        while (end > 0 && frames[end - 1].getClassName().matches("StartAsJava11|.*\\.reflect\\..*")) {
            end--;
        }
        crash.setStackTrace(Arrays.copyOf(frames, end));
        return crash;
    }
}
