"""Usage: spark-submit count-with-spark.py TEXT COUNTS"""

import os
import sys
from operator import add

from pyspark.sql import SparkSession

text, counts = sys.argv[1:]
spark = SparkSession.builder.appName("darega count").getOrCreate()

# A record is a whole document, so that no partition cuts a coreference chain.
documents = spark.read.text(text, lineSep="\n\n").rdd.map(lambda row: row.value)
(
    documents.flatMap(lambda document: [document, ""])
    .pipe("darega count --jobs 1", env={"PATH": os.environ["PATH"]}, checkCode=True)
    .map(lambda line: line.rsplit("\t", 1))
    .mapValues(int)
    .reduceByKey(add)
    .map(lambda pair: f"{pair[0]}\t{pair[1]}")
    .saveAsTextFile(counts)
)
