// Runs a program, and prints its stack.
package sudoku81;

public class Stack {
    public static void main(String[] args) throws Exception {
        java.io.PrintStream stderr = System.err;
        Thread main = Thread.currentThread();
        new java.util.Timer(true).schedule(new java.util.TimerTask() {
            public void run() {
                // A solver may run in a thread of its own. We list that before the main thread.
                String others = "";
                for (Thread thread : Thread.getAllStackTraces().keySet()) {
                    if (thread != main) others += frames(thread);
                }
                stderr.print("\nThe stack:\n" + others + frames(main));
                Runtime.getRuntime().halt(1);
            }
        }, 500);
        java.lang.reflect.Method start = Class.forName(args[0]).getMethod("main", String[].class);
        start.setAccessible(true);
        start.invoke(null, (Object) java.util.Arrays.copyOfRange(args, 1, args.length));
    }

    static String frames(Thread thread) {
        StringBuilder lines = new StringBuilder();
        for (StackTraceElement frame : thread.getStackTrace()) {
            lines.append(" in " + frame.getMethodName() + " /" + frame.getFileName() + ":" + frame.getLineNumber() + "\n");
        }
        return lines.toString();
    }
}
