"""The pretrained reader under the free-form routes and the process tracker."""
