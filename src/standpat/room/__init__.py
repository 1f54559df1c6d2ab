"""Tables, seats, clocks, the ledger and the store. No HTTP."""
