name: tree bean
kind: crop
category: vegetable
scientific_name: Parkia timoriana
aliases: [yongchak]
facts:
  description: Tree bean (yongchak) is a tall legume tree of north-east India grown for its long, strong-flavoured pods.
  planting_method: To grow tree bean, nick and soak the seed, raise it in bags and plant 8–10 m apart with the rains. It bears in six to eight years. Check the trunk for borer holes, a common cause of decline.
