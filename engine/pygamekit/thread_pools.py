"""Gives each job of a pool its own thread, since a worker that waited for more would never end."""

import threading
from concurrent.futures import Future
from typing import Any


def adapt(module: Any) -> None:
    def submit(pool: Any, call: Any, /, *arguments: Any, **options: Any) -> Future[Any]:
        if pool._shutdown:
            raise RuntimeError("cannot schedule new futures after shutdown")
        future: Future[Any] = Future()
        job = module._WorkItem(future, pool._resolve_work_item_task(call, arguments, options))

        def work() -> None:
            context = pool._create_worker_context()
            context.initialize()
            job.run(context)
            pool._threads = pool._threads - {thread}

        thread = threading.Thread(target=work)
        pool._threads = pool._threads | {thread}
        thread.start()
        return future

    module.ThreadPoolExecutor.submit = submit
