"""Stubs of the modules written in TypeScript, which web/native/ puts into `sys.modules`."""
