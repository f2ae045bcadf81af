# Runs a program that was built with AddressSanitizer, and makes it print its stack.
(sleep 0.5; echo "The stack:" >&2; kill -s ABRT $$) &
exec "$@"
