"""usage: networkx_bfs.py ROWS.csv [WORDS.txt], as plain_bfs."""
import collections
import csv
import itertools
import sys

import networkx


def graph_of(words):
    alike = collections.defaultdict(list)
    for word in words:
        for place in range(len(word)):
            alike[word[:place], word[place + 1:]].append(word)
    graph = networkx.Graph()
    graph.add_nodes_from(words)
    graph.add_edges_from(pair for group in alike.values() for pair in itertools.combinations(group, 2))
    return graph


def steps_in(graph, begin, target):
    try:
        return networkx.shortest_path_length(graph, begin, target)
    except (networkx.NetworkXNoPath, networkx.NodeNotFound):
        return 0


if __name__ == "__main__":
    shared = graph_of(open(sys.argv[2]).read().split()) if len(sys.argv) > 2 else None
    print("begin,target,steps")
    for row in csv.DictReader(open(sys.argv[1])):
        graph = shared or graph_of([row["begin"], *row["words"].split()])
        print(row["begin"], row["target"], steps_in(graph, row["begin"], row["target"]), sep=",")
