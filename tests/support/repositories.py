"""Git repositories for tests."""

import subprocess


def git(root, *arguments):
    author = ("-c", "user.name=A", "-c", "user.email=a@example.org", "-c", "commit.gpgsign=false")
    command = ["git", *author, *arguments]
    return subprocess.run(command, cwd=root, check=True, capture_output=True).stdout


def commit_all(root):
    git(root, "init")
    git(root, "add", ".")
    git(root, "commit", "-m", "Begin")
