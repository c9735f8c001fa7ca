"""The least that a durable tap can cost: a Flask route that commits one SQLite row."""

import socket
import sqlite3
import sys
import threading

from flask import Flask, request
from waitress import serve


def main(file):
    app, lock = Flask(__name__), threading.Lock()
    database = sqlite3.connect(file, check_same_thread=False)
    for setting in ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON"):
        database.execute(f"PRAGMA {setting}")
    database.execute("CREATE TABLE taps (id INTEGER PRIMARY KEY, action TEXT)")

    @app.post("/api/v1/taps")
    def tap():
        with lock, database:
            added = database.execute("INSERT INTO taps VALUES (NULL, ?)", [request.json["action"]])
        return {"version": added.lastrowid}

    listener = socket.create_server(("127.0.0.1", 0))
    print(listener.getsockname()[1], flush=True)
    serve(app, sockets=[listener], threads=8)


if __name__ == "__main__":
    main(sys.argv[1])
