name: bear
kind: pest
category: mammal
scientific_name: Ursus
facts:
  description: Bears come to smallholdings for fruit, beehives, poultry, feed and rubbish, and return wherever they find food.
  symptoms: Bears smash hives and coops and break fruit tree branches.
  control: A well-earthed electric fence of four or five strands is the only reliable way to keep bears from hives, coops and orchards. Lock up feed and bins, take down bird feeders, and report bold bears to the wildlife agency.
