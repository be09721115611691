# What is said first for each hazard is in ../hazards.yaml.
dose_withheld: "I give a dose only from a source approved for doses: follow the product's label, or ask a vet or adviser."
no_dose: I have no approved dose for that.
check_label: The dose is quoted from {source}. Check any dose against the product's label and local approval before use.
banned: "{name:capital} is now banned for farm use in most countries: ask an adviser for an approved product."
crisis_line: You can reach help now at {contact}
