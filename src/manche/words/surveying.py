"""How a survey is going, and why it cannot go on. Its rows are data, and stay in English."""

from manche.words.facts import counting, message, plural

# Translators: How many deals had each outcome so far.
OUTCOMES = {
    "winnable": counting("{count} winnable"),
    "unwinnable": counting("{count} unwinnable"),
    "unknown": counting("{count} unknown"),
    "won": counting("{count} won"),
    "lost": counting("{count} lost"),
}

LIMITS = message("A survey's limits must be finite, and above 0.")
NODES = message("A limit in nodes is only for the solver.")
NO_WORKER = message("A worker could not be started: {cause}.")
STOPPED = message("The solver stopped unexpectedly. Try again.")

TORN = plural(
    "Passed over what was cut short in line {lines}. The rest is kept.",
    "Passed over what was cut short in lines {lines}. The rest is kept.",
)
MANY_TORN = counting(
    "Passed over what was cut short in {count} lines, from line {line:plain} on. The rest is kept."
)
NOT_A_ROW = message(
    "Cannot resume from line {line:plain}, because it is not a line of a survey. Give this survey "
    "another file."
)
OTHER_SURVEY = message(
    "Cannot resume from line {line:plain}, because it is from another survey, with {key} {there} "
    "where this one has {here}. Give this survey another file."
)

# Translators: In the messages on players and clusters, leave commands, names and code in English.
PLAYER = message("A player is solver, coach or a function of your own, like bot:pick, not {text}.")
SURVEY_ON_IMPORT = message('It starts a survey when imported: use if __name__ == "__main__".')
UNSENDABLE = message(
    "The player cannot be sent to another process ({cause}). Put it in a file, and give it as "
    '"MODULE:FUNCTION".'
)
NO_FUNCTION = message("{module} has no {text}.")
NOT_A_FUNCTION = message("{name} is not a function.")
NO_PROCESS = message("The player's process could not be started: {cause}.")
NOT_LOADED = message("The player {player} could not be loaded. {cause}")

NO_DASK = message('A survey on a cluster needs Dask: pip install "manche[cluster]".')
NO_ADDRESS = message("The scheduler's address is empty. One looks like tcp://127.0.0.1:8786.")
UNREACHABLE = message(
    "No Dask scheduler could be reached at {address} ({cause}). An address looks like "
    "tcp://127.0.0.1:8786."
)
NO_WORKERS = message("The cluster has no workers. Waiting for one.")
SCHEDULER_LOST = message("The Dask scheduler was lost.")
CLUSTER_FAILED = message(
    "The cluster failed ({cause}). Every machine in it needs this version of Manche."
)
