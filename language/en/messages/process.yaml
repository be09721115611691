# Answers on life cycles and how-tos.
life_cycle: "{name:capital}, life cycle"
how_to: "{name:capital}, {heading}"
untitled: "{name:capital}"
part: "{title} {part}"
opening: "{title}:"
listed_step: "{number}. {text}"
first_cited: "{title}, step {number}: “{text}”"
cited: "Step {number}: “{text}”"
all_steps: "All the steps:"
untold: The steps that I have do not say.
is_first: That is the first step here.
is_last: That is the last step here.
precedes: "It comes before step {number}: “{text}”"
follows: "It follows step {number}: “{text}”"
which: Which pest, disease or process is this about?
about: "{question} ({name})"
next: What happens next?

phrase: "{text:capital}."
at_step: At step {number}.
time_at_step: "{time:capital}, at step {number}."
"yes": Yes.
no_create: "No: no step has it made."
no_destroy: "No: no step has it used up or changed."
no_move: "No: no step has it moved."
inputs: "Used up or changed, among what I could follow: {names}."
outputs: "Made, among what I could follow: {names}."
unsure: I am not sure; see the steps
conversion: "{destroyed:capital} → {created} (step {number})."
move: "{name:capital}: {place} (step {number})."
