name: house fly
kind: pest
category: insect
scientific_name: Musca domestica
facts:
  description: House flies breed in moist manure, spilt feed and rubbish, going from egg to adult in 7–10 days in warm weather.
  symptoms: Swarms of flies round a barn or coop, and maggots in wet bedding, show that they are breeding close by.
  control: To cut flies on a smallholding, remove manure and wet feed weekly, fix leaking drinkers and keep bedding dry. Add sticky tapes and fans indoors, and hang baited traps well away from doors.
