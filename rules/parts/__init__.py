"""What systems are assembled from: orders, kinds of harm, and moves that several of them share."""
