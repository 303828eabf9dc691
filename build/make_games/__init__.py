"""The command line, the bundler and the site generator."""
