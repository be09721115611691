name: hawk
kind: pest
category: bird
hosts: [chicken, duck, quail]
facts:
  description: Hawks take poultry by day, above all chicks and small breeds.
  symptoms: A bird is found plucked in the open by day, with the breast eaten.
  prevention: Net the top of the run and give free-range birds shrubs or shelters to hide under.
  treatment: Keep the flock under cover for a week or two after a hawk attack; hawks are protected by law in most countries.
  cause: Hawks are drawn to poultry ranging in the open without overhead cover, above all chicks and bantams.
