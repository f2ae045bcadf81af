# Runs a script, and prints its stack. `faulthandler` could do that, but its lines are wrong in PyPy.
import os, runpy, sys, threading, time


def stack():
    lines = []
    # A solver may run in a thread of its own. We list that before the main thread, which started it.
    for thread in reversed(threading.enumerate()):
        frame = sys._current_frames().get(thread.ident)
        while frame and len(lines) < 3000:
            code = frame.f_code
            lines.append(f" in {code.co_name} /{os.path.basename(code.co_filename)}:{frame.f_lineno}")
            frame = frame.f_back
    return "\n".join(lines)


def print_stack():
    # The half second starts with the user's code. Before that, a driver may be slow to import.
    while not any(f"/{name}.py:" in stack() for name in ["Main", "Solution"]):
        time.sleep(0.01)
    time.sleep(0.5)
    os.write(2, f"\nThe stack:\n{stack()}".encode())
    os._exit(1)


threading.Thread(target=print_stack, daemon=True).start()
del sys.argv[0]
runpy.run_path(sys.argv[0], run_name="__main__")
