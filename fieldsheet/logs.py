import logging


class WithoutPaths(logging.Filter):
    """Sign-in links and invitation codes are in URL paths, so the log names the route instead."""

    def filter(self, record: logging.LogRecord) -> bool:
        if request := getattr(record, "request", None):
            match = getattr(request, "resolver_match", None)
            record.msg = "Status %s at %s"
            record.args = (getattr(record, "status_code", "?"), f"/{match.route}" if match else "no route")
        return True
