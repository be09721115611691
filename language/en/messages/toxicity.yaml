unknown: The toxicity of {name} is unknown, do not assume it is safe.
unknown_for: "{name:capital} for {victim}: unknown, do not assume it is safe."
recorded: "What is recorded: {facts}"
which_thing: Which plant or substance do you mean? Until then it is unknown, do not assume it is safe.
