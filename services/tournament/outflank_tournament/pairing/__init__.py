"""Who plays whom. Each system is a question that holds all that its answer depends on."""
