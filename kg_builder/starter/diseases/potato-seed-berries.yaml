name: potato seed berries
kind: disease
category: normal
hosts: [potato]
facts:
  description: Potato flowers sometimes set berries, especially in cool summers.
  symptoms: Small, round green fruits like cherry tomatoes hang from the top of the plant after flowering.
  treatment: Potato berries are normal and do not harm the crop, but they are poisonous. Do not eat them, and pick them off where children play.
