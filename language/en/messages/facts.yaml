# The frames around bare values. A measure may have one of its own in ../measures.yaml.
figure: The {label} for {name} is {value}.
words: "{label} for {name}: {value}."
labelled: "{name} – {value}."
relation: "{name} {verb} {others}."
about: "{name:capital}: {text}"
condition: "{text} ({conditions})"
region: "{text} (From {region}.)"
cited: "{text} ({source})"
page: p. {number}
more: "{count} more"
and: "{first} and {last}"
or: "{first} or {last}"
disagreement: "Sources disagree on the {label}: {source} gives {value}, and {other_source} gives {other_value}."
inherited: ({name:capital} is a kind of {parent}, so it inherits this from {parent}.)
variety: (This is for {name} in general; I have nothing specific to “{variety}”.)
not_on_host: "{problem:capital} is not recorded on {host}, so check that it is the cause."
stored_answer: "On “{question}”, as of {dated}: {answer}"
