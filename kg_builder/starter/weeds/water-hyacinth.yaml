name: water hyacinth
kind: weed
category: broadleaf weed
scientific_name: Pontederia crassipes
facts:
  description: Water hyacinth is a floating South American plant with swollen leaf stalks and lilac flowers, banned in many places as invasive.
  symptoms: Water hyacinth can double in two weeks, forming mats that block channels and starve fish of oxygen.
  control: Rake out water hyacinth before it flowers and compost it well away from water. Cut the nutrients running into the pond, and never release it. Large infestations need weevils or a licensed aquatic treatment.
