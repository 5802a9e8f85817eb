#include "tests/support/shell.hpp"

namespace wordladder {
namespace {

// A student's file has the answer to give. Of the four cases, 1 is right for three and 0 for one.
struct Course : Shell {
  Course() { write("cases.csv", "begin,target,words\na,b,b\na,c,c\na,d,d\na,e,f\n"); }

  const std::string judge = "wordladder judge cases.csv --submissions class --no-sandbox --gradebook book.csv ";
  const std::string command = " -- sh -c 'cat *.txt'";
};

TEST_CASE("Canvas's upload has only the new grades, by id and out of its points", "[gradebook]") {
  const Course course;
  course.write("class/kimjo_11_901_a.txt", "1");
  course.write("class/kimjo_LATE_12_902_a.txt", "0");
  course.write("class/leeal_13_903_a.txt", "1");
  course.write("class/wuxi_16_906_a.txt", "1");
  course.write("book.csv",
               "Student,ID,SIS Login ID,Section,Notes,Quiz (7),HW 3 (8),Current Score (2027)\n,,,,,Manual Posting,,\n"
               "    Points Possible,,,,,5.00,\"1,000.00\",(read only)\n\"Kim, Jo\",12,jk2,A,ill,4.00,,80\n\"Kim, "
               "Jo\",11,jk1,A,,,1.00,\n"
               "\"Lee, Al\",13,al,A,,,EX,\n\"Ng, Bo\",14,bn,-,,,3,\n\"Wu, Xi\",16,xw,B,,,N/A,\n");
  course.fails(2, course.judge + course.command, {"--assignment: 'Quiz (7)', 'HW 3 (8)'\n"});
  const std::string judge = course.judge + "--assignment 'hw 3'";
  CHECK(course
            .succeeds(judge + course.command, {"out of 1000.00", "2 of 5 students", "'Lee, Al' is excused",
                                               "'Wu, Xi' is N/A", "1 earlier grade"})
            .output ==
        "Student,ID,SIS Login ID,Section,HW 3 (8)\n    Points Possible,,,,1000.00\n\"Kim, Jo\",12,jk2,A,250.00\n\"Kim, "
        "Jo\",11,jk1,A,750.00\n");
  CHECK(course.output(judge + " --scoring all" + course.command + " | tail -1") == "\"Kim, Jo\",11,jk1,A,0.00\n");
  course.fails(2, judge + " -o book.csv" + course.command, {"book.csv"});
  course.fails(2, judge + " --points 5" + course.command, {"--points"});
  course.write("class/newbie_15_904_a.txt", "1");
  course.fails(1, judge + course.command, {"'newbie 15', who has 750 of 1000"});
}

TEST_CASE("a number that ends a name in Canvas's zip is no student's id", "[gradebook]") {
  const Course course;
  course.write("class/team_7_310_4051_a.txt", "1");
  course.write("class/kimjo_7_4052_20270001_a.txt", "0");
  course.write(
      "book.csv",
      "LastName,FirstName,ID,Section,Ladders (8)\nPoints Possible,,,,4\nKim,Jo,7,A,\nLee,Al,310,A,\nNg,Bo,4052,A,\n");
  CHECK(course.output(course.judge + course.command + " | tail -n +3") == "Kim,Jo,7,A,1.00\nLee,Al,310,A,3.00\n");
  course.output("mv class/kimjo* class/kimjo_207_4052_20270001_a.txt");
  CHECK(course.output("wordladder judge cases.csv --submissions class --no-sandbox --columns student,student_id" +
                      course.command) == "student,student_id\nkimjo,207\nteam_7,310\n");
}

TEST_CASE("a plain folder is matched by name or login, but never by a guess", "[gradebook]") {
  const Course course;
  for (const char* name : {"Ada_Lovelace", "bn", "Jo Kim"}) course.write(std::string("class/") + name + ".txt", "1");
  course.write(
      "book.csv",
      "\xef\xbb\xbfStudent;ID;SIS Login ID;Section;Quiz (7);Word Ladder (8)\r\nPoints Possible;;;;5,00;2,00\r\n"
      "Lovelace, Ada;1;al;A;;\r\nNg, Bo;2;bn;A;;\r\nKim, Jo;3;j1;A;;\r\nKim, Jo;4;j2;A;;\r\n");
  CHECK(course.fails(1, course.judge + course.command + " | cut -d';' -f5", {"'Jo Kim'"}).output ==
        "Word Ladder (8)\n2,00\n1,50\n1,50\n");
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

TEST_CASE("Moodle's locked rows are left, and its dates and feedback are found in any language", "[gradebook]") {
  const Course course;
  for (const char* folder : {"Jo_5", "Al_6", "Bo_7"})
    course.write(std::string("class/") + folder + "_assignsubmission_file/a.txt", "1");
  const auto check = [&](const std::string& header, const std::string& yes, const std::string& no,
                         const std::string& time) {
    const std::string locked = "Nr. 6,Al,-,2.00,8.00," + no + ',' + time + ',' + time + ",\n";
    const std::string graded = "Nr. 7,Bo,-,6.00,8.00," + yes + ',' + time + ',' + time + ',';
    course.write("book.csv", header + "\nNr. 5,Jo,-,,8.00," + yes + ',' + time + ",-,\n" + locked + graded + "Mine\n");
    const Ran ran = course.succeeds(course.judge + course.command, {"for 2 of 3 students", "'Al' is locked"});
    CHECK(mentions(ran.output, ",-,\"4 cases: 3 passed"));
    CHECK(ran.output.ends_with(locked + graded + "Mine\n"));
    return mentions(ran.errors, "would skip 1 student");
  };
  CHECK(
      !check("Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed,Last modified (submission),Last "
             "modified (grade),Feedback comments",
             "Yes", "No", "\"Monday, 4 January 2027, 10:15 AM\""));
  CHECK(check(
      "ID,Name,Status,Bewertung,Bestwertung,Änderbar,Geändert (Abgabe),Geändert (Bewertung),Feedback als Kommentar",
      "Ja", "Nein", "\"Montag, 4. Januar 2027, 10:15\""));
  CHECK(check("식별자,이름,상태,성적,최고 성적,변경 가능,수정 (제출),수정 (성적),피드백", "예", "아니오",
              "\"2027년 1월 4일(월요일), 오전 10:15\""));
  course.write("book.csv", "ID,Nom,Statut,Note,Note maximale\nParticipant 5,Jo,-,,8\n");
  course.fails(1, course.judge + course.command, {"no column was found for feedback"});
}

// Each student stands for a fault that release 1.2 had.
TEST_CASE("a class goes from each platform's zip to its upload, and work that is no program gets no grade", "[class]") {
  const Shell shell;
  if (!shell.has("python3 node")) return;
  shell.output(
      R"(mkdir canvas moodle; echo %PDF- >essay.pdf; echo {} >work.ipynb; echo 'def solution(:' >typo.py; cp $DATA/programs/* .
    echo 'Student,ID,Section,Quiz (7),Ladders (8)' >export.csv; echo 'Points Possible,,,5,10' >>export.csv
    echo 'Identifier,Full name,Grade,Maximum grade,Grade can be changed,Last modified (grade),Feedback comments' >worksheet.csv
    id=100; for file in all_ladders_lc126.py es_module.js vscode_stub.py three_letters.py typo.py essay.pdf work.ipynb text; do
      name=s$((++id)); echo "$name,$id,A,3," >>export.csv; echo "Participant $id,$name,,10.00,Yes,-," >>worksheet.csv
      if [[ $file == text ]]; then echo 4 >canvas/${name}_${id}_text.html; folder=onlinetext; file=essay.pdf; else cp $file canvas/${name}_${id}_9${id}_$file; folder=file; fi
      mkdir moodle/${name}_${id}_assignsubmission_$folder; cp $file "$_"
    done
    for platform in canvas moodle; do (cd $platform; python3 -m zipfile -c ../$platform.zip *); done)");
  const auto upload = [&](const std::string& files) {
    return shell
        .fails(1, "wordladder judge --seed 1 --time-limit 20 --submissions " + files + shell.walls(),
               {"'s106 106' gets no grade", "'essay.pdf'", "'s107 107' gets no grade",
                "'s108 108' gets no grade: a text entry", "for 5 of 8 students",
                "3 of 8 students passed every case, 1 did not, and 4 could not be run",
                "could not run 's105': it does not compile", "mistake three-letters, in 1 program"})
        .output;
  };
  CHECK(upload("canvas.zip --gradebook export.csv") ==
        "Student,ID,Section,Ladders (8)\n    Points "
        "Possible,,,10.00\ns101,101,A,10.00\ns102,102,A,10.00\ns103,103,A,10.00\ns104,104,A,2.00\ns105,105,A,0.00\n");
  CHECK(shell.output("cut -d, -f3 | paste -sd' '", upload("moodle.zip --gradebook worksheet.csv")) ==
        "Grade 10.00 10.00 10.00 2.00 0.00   \n");
}

TEST_CASE("a document is no program for a class's command either", "[gradebook]") {
  const Course course;
  course.write("class/kim_1_91_a.txt", "1");
  course.write("class/lee_2_92_a.pdf", "%PDF-");
  course.write("book.csv", "Student,ID,Section,Ladders (8)\nPoints Possible,,,4\nKim,1,A,\nLee,2,A,\n");
  CHECK(course.fails(1, course.judge + course.command, {"'lee 2' gets no grade"})
            .output.ends_with("4.00\nKim,1,A,3.00\n"));
}

}  // namespace
}  // namespace wordladder
