name: green alkanet
kind: weed
category: broadleaf weed
scientific_name: Pentaglottis sempervirens
facts:
  description: Green alkanet is a deep-rooted perennial weed of British gardens, liked by bees.
  symptoms: Green alkanet has bristly, white-spotted leaves and small, bright blue flowers, and is often mistaken for foxglove or comfrey when young.
  control: Dig out green alkanet's taproot, wearing gloves, and cut any regrowth before it seeds.
