"yes": Yes. {grounds:capital}
"no": No. {grounds:capital}
not_recorded: Not recorded. {grounds:capital}
host: "{problem} is recorded on {on}."
inherited_host: "{problem} is recorded on {on}, and {host} is a kind of {on}."
no_host: I have no record of {problem} on {host}, which does not rule it out.
no_companion: I have no record of {name} as a companion of {of}.
