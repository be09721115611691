name: cucumber moth
kind: pest
category: insect
scientific_name: Diaphania indica
aliases: [pumpkin caterpillar, pumpkin leaf caterpillar]
hosts: [cucumber, bitter melon, snake gourd, pumpkin, watermelon, melon, bottle gourd, ridge gourd, ivy gourd, pointed gourd]
facts:
  description: The cucumber moth's green caterpillar, with two white stripes, feeds on gourds and cucumber.
  symptoms:
    - Cucumber moth caterpillars web and fold leaves, scrape the skin of fruit and bore into young fruit.
    - Slim green caterpillars with two white lines down the back hide in leaves spun together.
  treatment: To control leaf-eating caterpillars in cucumber and gourds, pick off folded leaves and bored fruit and spray Bt or neem. Use chlorantraniliprole for heavy attacks, following the label.
