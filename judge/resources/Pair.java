package javafx.util;

import java.util.AbstractMap;

/** The pair that LeetCode supplies. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
  public Pair(K key, V value) {
    super(key, value);
  }
}
