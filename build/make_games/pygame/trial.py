def look_up(*a):
    return {}


def try_out(*a):
    pass
