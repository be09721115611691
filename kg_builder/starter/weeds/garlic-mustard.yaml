name: garlic mustard
kind: weed
category: broadleaf weed
scientific_name: Alliaria petiolata
facts:
  description: Garlic mustard is a biennial of shade that is invasive in North America.
  symptoms: Garlic mustard makes a rosette of scalloped leaves that smell of garlic, then a stalk of small, white, four-petalled flowers in its second spring.
  control: Pull garlic mustard with its root before it seeds, and bag flowering plants, as they ripen seed after pulling. Repeat for five years or more.
