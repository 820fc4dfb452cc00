"""Whether the site was up, so that its downtime is charged to nobody."""
