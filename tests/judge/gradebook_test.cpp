#include "tests/support/shell.hpp"

namespace wordladder {
namespace {

// A student's file has the answer to give. Of the four cases, 1 is right for three and 0 for one.
struct Course : Shell {
  Course() { write("cases.csv", "begin,target,words\na,b,b\na,c,c\na,d,d\na,e,f\n"); }

  const std::string judge = "wordladder judge cases.csv --submissions class --no-sandbox --gradebook book.csv ";
  const std::string command = " -- sh -c 'cat *.txt'";
};

TEST_CASE("Canvas's export gets the grades, by id and out of its points, and keeps all else", "[gradebook]") {
  const Course course;
  course.write("class/kimjo_11_901_a.txt", "1");
  course.write("class/kimjo_LATE_12_902_a.txt", "0");
  course.write("class/leeal_13_903_a.txt", "1");
  const auto book = [](const std::string& first, const std::string& second) {
    return "Student,ID,SIS Login ID,Section,Quiz (7),HW 3 (8),Current Score\n,,,,Manual Posting,,\n"
           "    Points Possible,,,,5.00,10.00,(read only)\n\"Kim, Jo\",12,jk2,A,4.00," +
           first + ",80\n\"Kim, Jo\",11,jk1,A,," + second + ",\n\"Lee, Al\",13,al,A,,EX,\n\"Ng, Bo\",14,bn,-,,3,\n";
  };
  course.write("book.csv", book("", "1.00"));
  course.fails(2, course.judge + course.command, {"--assignment", "Quiz (7)", "HW 3 (8)"});
  const Ran ran =
      course.succeeds(course.judge + "--assignment 'hw 3'" + course.command, {"out of 10.00", "3 of 4 students"});
  CHECK(ran.output == book("2.50", "7.50"));
  CHECK(course.output(course.judge + "--assignment hw -o book.csv" + course.command + "; cat book.csv") == ran.output);
  course.write("class/newbie_15_904_a.txt", "1");
  course.fails(1, course.judge + "--assignment hw" + course.command, {"'newbie 15', who has 75 of 100"});
}

TEST_CASE("a plain folder is matched by name or login, but never by a guess", "[gradebook]") {
  const Course course;
  for (const char* name : {"Ada_Lovelace", "bn", "Jo Kim"}) course.write(std::string("class/") + name + ".txt", "1");
  course.write(
      "book.csv",
      "\xef\xbb\xbfStudent;ID;SIS Login ID;Section;Quiz (7);Word Ladder (8)\r\nPoints Possible;;;;5,00;2,00\r\n"
      "Lovelace, Ada;1;al;A;;\r\nNg, Bo;2;bn;A;;\r\nKim, Jo;3;j1;A;;\r\nKim, Jo;4;j2;A;;\r\n");
  CHECK(course.fails(1, course.judge + course.command + " | cut -d';' -f6", {"'Jo Kim'"}).output ==
        "Word Ladder (8)\n2,00\n1,50\n1,50\n\n\n");
}

TEST_CASE("Moodle's worksheet gets grades and comments, for groups and in other languages too", "[gradebook]") {
  const Course course;
  course.write("class/Jo Kim_5_assignsubmission_file/a.txt", "1");
  course.write("class/Jo Kim_6_assignsubmission_file/a.txt", "0");
  const std::string english =
      "Identifier,Full name,Status,Group,Grade,Maximum grade,Grade can be changed,Last modified (grade),Feedback "
      "comments\n";
  course.write(
      "book.csv",
      english +
          "Participant 6,Jo Kim,Submitted,Red,,20.00,Yes,-,Mine\nParticipant 5,Jo Kim,Submitted,Red,,20.00,Yes,-,\n"
          "Participant 7,Al Lee,Submitted,Default group,,20.00,Yes,-,\n");
  CHECK(course.output(course.judge + course.command + " | tail -n +2 | cut -d, -f5,8,9 | cut -c1-25") ==
        "5.00,-,Mine\n15.00,-,\"4 cases: 3 passe\n,-,\n");
  course.output("rm -r class");
  course.write("class/Red_7_assignsubmission_file/a.txt", "1");
  course.write("class/Default group_assignsubmission_file/a.txt", "0");
  CHECK(course.output(course.judge + course.command + " | cut -d, -f5 | xargs") == "Grade 15.00 15.00 5.00\n");

  course.write("book.csv",
               "ID,Vollständiger Name,Status,Gruppe,Bewertung,Bestwertung,Änderbar\nTeilnehmer/in6,Jo "
               "Kim,Abgegeben,Red,,\"8,00\",Ja\n");
  CHECK(course.fails(1, course.judge + course.command + " | tail -n 1", {"Default group"}).output ==
        "Teilnehmer/in6,Jo Kim,Abgegeben,Red,\"6,00\",\"8,00\",Ja\n");
  course.output("rm -r class/Def*; mv class/Red* 'class/Lab 1-2_7_assignsubmission_file'");
  course.write(
      "book.csv",
      english +
          "Participant 6,Jo,,Lab 1-2,1.00,20.00,Yes,-,4 cases: 0 passed.\nParticipant 7,Al,,Lab 2-1,,20.00,Yes,-,\n");
  CHECK(course.succeeds(course.judge + course.command + " | tail -n +2 | cut -d, -f5,9", {"1 earlier grade"}).output ==
        "15.00,\"4 cases: 3 passed\n,\n");
  course.write("book.csv", english + "Participant 7,Another Class,Submitted,,,20.00,Yes,-,\n");
  course.fails(2, course.judge + course.command, {"none of the students"});
  course.fails(2, "cp cases.csv book.csv; " + course.judge + course.command, {"book.csv", "neither Canvas's"});
}

}  // namespace
}  // namespace wordladder
