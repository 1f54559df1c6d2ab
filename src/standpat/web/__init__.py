"""The pages, routes and socket. The only package that speaks HTTP."""
