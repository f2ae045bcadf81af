# Runs a script, and prints its stack. `faulthandler` could do that, but its lines are wrong in PyPy.
import os, runpy, sys, threading


def print_stack():
    lines = ["", "The stack:"]
    # A solver may run in a thread of its own. We list that before the main thread, which started it.
    for thread in reversed(threading.enumerate()):
        frame = sys._current_frames().get(thread.ident)
        while frame and len(lines) < 3000:
            code = frame.f_code
            lines.append(f" in {code.co_name} /{os.path.basename(code.co_filename)}:{frame.f_lineno}")
            frame = frame.f_back
    os.write(2, "\n".join(lines).encode())
    os._exit(1)


timer = threading.Timer(0.5, print_stack)
timer.daemon = True
timer.start()
del sys.argv[0]
runpy.run_path(sys.argv[0], run_name="__main__")
