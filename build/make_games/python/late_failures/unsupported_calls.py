"""What imports well in a browser, and then fails when it is used. Each has its mend."""

from ..imports.standard_library import NETWORK, THREADS

_NO_TERMINAL = (
    'reads from a terminal, and a game has none. Ask in view(), with h("input", on_input=…).'
)
_NO_DEBUGGER = "needs a terminal, and a game has none. Remove it, and debug under pytest."
_NO_END = (
    "would stop the game with an error, since a game ends only when its page closes. Show a last "
    "screen, or call self.host.back()."
)
_NO_SOURCE = "needs source code, and a built game has only bytecode. Keep the text in assets."
_NO_WINDOW = (
    "cannot open a page from inside a game. Show the address in view(), for the player to copy."
)
_NO_DATABASE = "needs dbm, which a browser's Python lacks. Keep the data with self.host.save."

UNSUPPORTED = {
    **dict.fromkeys(("builtins.input", "getpass.getpass", "code.interact"), _NO_TERMINAL),
    **dict.fromkeys(("builtins.breakpoint", "builtins.help", "pdb", "pydoc.help"), _NO_DEBUGGER),
    **dict.fromkeys(("pty", "tty", "termios"), _NO_DEBUGGER),
    **dict.fromkeys(
        ("builtins.exit", "builtins.quit", "sys.exit", "os._exit", "os.abort"), _NO_END
    ),
    **dict.fromkeys(("inspect.getsource", "inspect.getsourcelines"), _NO_SOURCE),
    **dict.fromkeys(("webbrowser",), _NO_WINDOW),
    **dict.fromkeys(("shelve.open", "shelve.DbfilenameShelf"), _NO_DATABASE),
    **dict.fromkeys(("os.system", "os.popen", "os.fork", "os.execv", "os.execvp"), THREADS),
    **dict.fromkeys(("logging.handlers.QueueListener", "wsgiref.simple_server"), THREADS),
    **dict.fromkeys(("ftplib", "imaplib", "poplib", "smtplib", "xmlrpc.server"), NETWORK),
    **dict.fromkeys(("xmlrpc.client.ServerProxy", "logging.handlers.SocketHandler"), NETWORK),
}

INSTEAD = {
    "hashlib.pbkdf2_hmac": "Use hmac.digest or hashlib.blake2b, which it has.",
    "hashlib.scrypt": "Use hmac.digest or hashlib.blake2b, which it has.",
}
"""For names that the runtime is found to lack."""
