from tests.pygamekit.support.runs import ours


def test_a_native_function_sees_pythons_own_memory_and_refuses_wrong_arguments():
    printed = ours("""
        from pygame._native.buffers import address
        data = bytearray(16)
        print(address(memoryview(data)[5:]) - address(data))
        for arguments in [(), ("text",)]:
            try:
                address(*arguments)
            except Exception as error:
                print(type(error).__name__)
    """)
    assert printed.split() == ["5", "RuntimeError", "TypeError"]
