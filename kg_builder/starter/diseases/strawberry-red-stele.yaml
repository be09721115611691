name: strawberry red stele
kind: disease
category: oomycete
aliases: [red core]
hosts: [strawberry]
facts:
  description: Red stele is a Phytophthora root disease of cold, wet soil.
  symptoms: Plants in wet patches are stunted, with reddish old leaves and bare, rat-tail roots that are red in the core.
  treatment: Remove affected plants, and set certified, resistant runners in raised beds on fresh ground.
