opening: "From those signs, these are possible causes in {host}, the likeliest first:"
cause: "{number}. {name:capital}. {signs}"
cause_with_action: "{number}. {name:capital}. {signs} What to do: {action}"
confirm_plant: "These are possibilities, not a diagnosis: a local plant clinic or adviser can confirm it."
confirm_animal: "These are possibilities, not a diagnosis: a vet can confirm it."
which_sign: Which of these do you see?
with_sign: "{question} {sign}"
whose_signs: Which plant or animal has these signs?
describe_plant: >-
  I cannot see pictures, so I need the signs in words. Tell me which part of the {host} is affected, the colour and shape
  of any marks, and any insects that you see.
describe_animal: >-
  I cannot see pictures, so I need the signs in words. Tell me about the {host}'s breathing, droppings, skin, appetite
  and gait.
describe: I cannot see pictures, so I need the signs in words. Which plant or animal is it, and how does it look?
